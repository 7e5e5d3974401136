/** Of an even number of samples, the upper of the middle two. */
export const median = (samples) => [...samples].sort((a, b) => a - b)[samples.length >> 1];
