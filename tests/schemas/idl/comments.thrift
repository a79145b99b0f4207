/**
 * Looks like code:
 *
 *     panic!("an indented block");
 *
 * ```
 * panic!("a bare fence");
 * ```
 *
 * ```rust
 * panic!("a Rust fence");
 * ```
 * -     panic!("in a list");
 * >     panic!("in a quote");
 * - ```
 *   panic!("a fence in a list");
 *
 * A [link], a list<T>, <b>HTML, `code<[]>`, http://example.com and a	tab.
 * ~~~
 * panic!("a fence that never ends");
 */
struct Documented {
  // Above,
  // on two lines.
  1: i32 above
  2: i32 beside // Beside.
  # After a hash.
  3: i32 hash

  // Stands apart.

  4: i32 bare
  /* Plain block. */ 5: i32 block
  6: i32 back /**< Looks back. */
  /***/ 7: i32 silly
}
