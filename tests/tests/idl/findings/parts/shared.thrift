include "deep.thrift"
struct Money {}
