import { history } from '../support/history.js';
import { test } from '../support/tour.js';

test('the front cards and the record fit in every language, and pass axe', async ({ tour }) => {
  await tour.open('', history());
  await tour.checkWords('live cards');
  await tour.go('record');
  await tour.check('record');
});
