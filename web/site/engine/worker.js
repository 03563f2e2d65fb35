// The worker's program. Its first message is the compiled wasm, and each later
// one is a call.
import { runEngine } from './bridge.js';
/** @import { Call, Refusal } from './bridge.js' */

/** @type {Call} */
let call;

addEventListener('message', async ({ data }) => {
  try {
    if (data instanceof WebAssembly.Module) {
      call = await runEngine(data);
      postMessage({});
    } else {
      postMessage({ value: call(...data) });
    }
  } catch (error) {
    const { code = 'engine-failure', detail = 'The engine could not start.', reason } = /** @type {Refusal} */ (error);
    postMessage({ code, detail, reason });
  }
});
