struct A {
  /* never ends
}
