/** The command ran, and something that it checks did not hold. */
export const FAILED = 1;

/** A flag, a file or a setting could not be used. */
export const BAD_INPUT = 2;
