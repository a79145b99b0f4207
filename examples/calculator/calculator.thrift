namespace py calculator

exception Undefined {
  1: required string reason
}

service Calculator {
  /** The quotient, rounded towards zero. */
  i64 divide(1: required i64 dividend, 2: required i64 divisor) throws (1: Undefined undefined)

  /** Prints a line on the server. */
  oneway void log(1: required string line)
}
