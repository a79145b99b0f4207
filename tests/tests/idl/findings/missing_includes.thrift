include "nowhere.thrift"
include "value_cycle.thrift"
