export type Lab = object;
