// What the benchmarks print.

/** The first two cells are labels. */
export function row(...cells) {
  console.log(cells.map((cell, i) => (i < 2 ? cell.padEnd(13) : `${cell}`.padStart(9))).join(''));
}

/** How many times there are, their median, their 99th percentile and the worst. */
export function spread(times) {
  const sorted = [...times].sort((a, b) => a - b);
  return [sorted.length, ...[0.5, 0.99, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1))];
}
