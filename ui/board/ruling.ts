/** Added to a cell's odds where Fair's ruling decides them, and the numbers do not. */
export const RULING = 128;
