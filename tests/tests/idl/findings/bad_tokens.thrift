const string A = "open
const string B = "\q"
const string C = “curly”
const i64 D = 9223372036854775808
const double E = 1e999
struct F { 1: i32 f }
