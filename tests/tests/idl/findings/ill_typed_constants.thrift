enum Color { RED, GREEN }
enum Size { BIG }
struct Point { 1: i32 x, 2: i32 y }
union Shape { 1: Point point = {}, 2: i32 radius = 1 }

const i32 TEXT = "one"
const i8 BYTE = 128
const i32 FRACTION = 1.5
const list<string> NAMES = ["a", 2, {}]
const uuid ID = "1234"
const Color MISSPELT = Color.GREN
const Color NUMBER = 7
const Color OTHER = Size.BIG
const i64 LARGE = 70000
const i16 NARROWED = LARGE
const string WRONG = LARGE
const i64 UNKNOWN = LARG
const Point POINT = {"x": 1, "Y": 2, "x": 3}
const Shape BOTH = {"point": {}, "radius": 2}
