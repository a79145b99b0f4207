include "a/api.thrift"
include "b/api.thrift"
cpp_include "<vector>"
namespace rs awkward (a = "b")

struct Keywords { 1: i32 type, 2: i32 self, 3: i32 crate, 4: i32 async, 5: i32 gen, 6: i32 struct, 7: i32 _, 8: i32 _1 }
struct Clash { 1: i32 fooBar, 2: i32 foo_bar, 3: i32 foo_bar_2, 4: i32 unknown_fields, 5: i32 _unknown }
struct Locals { 1: required i32 f, 2: required i32 value, 3: required i32 reader, 4: required i32 out, 5: required i32 new }
struct Linted { 1: required i32 foo, 2: required i32 _1, 3: optional i32 from_day = 1, 4: optional Index into_index = 1 }

// Every name that generated code could rely on.
enum Index { A = 1, a = 2, Self = 3, values = 4, B.C = 5 }
enum Some {}
enum None { None }
enum Ok { Ok = 1 }
enum Err { Err }
enum S { D }
struct Option { 1: optional Index Index = Index.A, 2: optional Some some, 3: optional list<i8> l = [1] }
struct Vec { 1: list<Option> Ok = [{}] }
struct String { 1: string s = "", 2: binary b = "é", 3: required Ok ok }
struct Box { 1: optional Box next }
struct Cow { 1: optional string cow = "\"moo\"\\\n" }
struct Default { 1: i32 x = 1, 2: required Vec v }
struct From {}
struct Result {}
struct Self {}
struct Sized {}
struct Clone {}
struct List { 1: list<List> l }
struct Map { 1: map<Map, Map> m = [] }
struct UnknownFields { 1: optional binary b }
struct ThriftCompact {}
struct IntoStatic {}
struct Serialize {}
struct Hex { 1: optional list<binary> b }
struct T { 1: optional S s }
exception Error { 1: string message, 2: required i32 value }
union Unknown { 1: i32 unknown, 2: Unknown Unknown, 3: bool self, 4: i32 Error, 5: i32 Static, 6: i32 Value }
union Nothing {}
const i32 S = 1
const list<i32> vec = [1]
service fmt { void type(1: i32 self) }
service Idle {}

struct Keys { 1: map<double, string> m, 2: set<list<double>> s, 3: map<set<i32>, i32> k, 4: set<Keys> own }

struct N { 1: optional N next, 2: optional U u, 3: optional P plain }
union U { 1: N n, 2: list<U> us }
typedef Later Alias
struct Later { 1: optional Alias again, 2: optional P & by_reference, 3: optional list<i32> boxed = [] (rust.box) }
union Loop { 1: Loop again }
struct NeedsUnion { 1: required Loop inner, 2: i32 x = 3 }

struct P { 1: i32 x = 1, 2: i32 y }
const P O = {"y": 2}
struct Q { 1: P p = O }
const U CHOSEN = {"us": [{"n": {"next": {}}}, {}]}
const Locals PARTIAL = {"f": 1}
const i64 MIN = -0x8000000000000000
const i8 SMALL = 0b101
const i64 WIDENED = SMALL
const double FROM_INTEGER = SMALL
const double PI = 3.14159265358979
const i32 FROM_ENUM = Index.Self
const Index FROM_NUMBER = 2
const bool YES = 1
const uuid ID = "{00112233-4455-6677-8899-AABBCCDDEEFF}"
const binary BYTES = 'a"b'
const set<i32> ONCE = [1, 1, 2]
const map<string, list<i16>> TABLE = {"a": [1]; "b": [SMALL], "a": {}}

struct Both { 1: api.A a, 2: api.B b }
struct Implicit { i32 a, i32 b, 0: i32 c, -10: i32 d, i32 e }

struct Ignored xsd_all {
  1: list<i32> cpp_type "deque" (x = "y") a xsd_optional xsd_nillable xsd_attrs { 1: i32 b } (z)
  2: map cpp_type "hash" <i32, byte> m;
} (final)
