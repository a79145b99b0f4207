// The program and the parameters of a Paddle-Lite model, as NaiveBuffer stores them. Names, order
// and types are the format's own; the annotations choose how each field is held in Rust.

// ---- Program ----

/** A model's graph: the whole of `__model__.nb`. */
struct ProgramDesc {
  /** The main block, then the bodies of loops and branches. */
  1: required list<BlockDesc> blocks (rust.list = "vec")
  /**
   * The Paddle release that saved the model, as `major * 1000000 + minor * 1000 + patch`. It can
   * also be zero or leftover memory.
   */
  2: required i64 version
}

/** Operators that run in order, and their variables. */
struct BlockDesc {
  /** Its index in the program. */
  1: required i32 idx
  /** The index of the enclosing block, or -1. */
  2: required i32 parent_idx
  /** A name can occur more than once. */
  3: required list<VarDesc> vars
  /** The operators. */
  4: required list<OpDesc> ops (rust.list = "vec")
  /** For a block of gradients, the block that they belong to; otherwise -1. */
  5: required i32 forward_block_idx
}

/** An operator. */
struct OpDesc {
  /** What it computes, such as `conv2d`. */
  1: required string type
  /** The variables that it reads. */
  2: required list<OpVar> inputs
  /** The variables that it writes. */
  3: required list<OpVar> outputs
  /** Its settings. */
  4: required list<Attr> attrs
  /** Whether pruning has to keep it. */
  5: required bool is_target
}

/** One input or output of an operator. */
struct OpVar {
  /** The operator's name for it, such as `Filter`. */
  1: required string parameter
  /** The names of the variables. */
  2: required list<string> arguments
}

/** Which field of an `Attr` counts. */
enum AttrType {
  INT = 0
  FLOAT = 1
  STRING = 2
  INTS = 3
  FLOATS = 4
  STRINGS = 5
  BOOLEAN = 6
  BOOLEANS = 7
  BLOCK = 8
  LONG = 9
  BLOCKS = 10
  LONGS = 11
}

/** A setting of an operator. It has a field for every type; the unused ones can hold anything. */
struct Attr {
  /** Its name, such as `strides`. */
  1: required string name
  /** Which of the other fields counts. */
  2: required AttrType type
  /** An `INT`. */
  3: required i32 i
  /** A `FLOAT`. */
  4: required double f (naive.type = "f32")
  /** A `STRING`. */
  5: required string s (rust.text = "bytes")
  /** `INTS`. */
  6: required list<i32> ints
  /** `FLOATS`. */
  7: required list<double> floats (naive.type = "f32")
  /** `STRINGS`. */
  8: required list<string> strings (rust.text = "bytes")
  /** A `BOOLEAN`. It is a byte, since it holds leftover memory when unused. */
  9: required i8 b (naive.type = "u8")
  /** `BOOLEANS`. */
  10: required list<bool> bools
  /** A `BLOCK`. */
  11: required i32 block_idx
  /** A `LONG`. */
  12: required i64 l
  /** `BLOCKS`. */
  13: required list<i32> blocks_idx
  /** `LONGS`. */
  14: required list<i64> longs
}

/** The hardware that an operator's kernel runs on. */
enum Target {
  UNKNOWN = 0
  HOST = 1
  X86 = 2
  CUDA = 3
  ARM = 4
  OPENCL = 5
  ANY = 6
  FPGA = 7
  NPU = 8
  XPU = 9
  BM = 10
  MLU = 11
  RKNPU = 12
  APU = 13
}

// ---- Variables ----

/**
 * The type of an element or of a variable. From 7 up, Paddle's protobuf and FlatBuffers models
 * number these differently.
 */
enum DataType {
  BOOL = 0
  INT16 = 1
  INT32 = 2
  INT64 = 3
  FP16 = 4
  FP32 = 5
  FP64 = 6
  SIZE_T = 7
  UINT8 = 8
  INT8 = 9
  LOD_TENSOR = 10
  SELECTED_ROWS = 11
  FEED_MINIBATCH = 12
  FETCH_LIST = 13
  STEP_SCOPES = 14
  LOD_RANK_TABLE = 15
  LOD_TENSOR_ARRAY = 16
  PLACE_LIST = 17
  READER = 18
  RAW = 19
  TUPLE = 20
}

/** A variable. */
struct VarDesc {
  /** The name that operators use. */
  1: required string name
  /** What it holds. */
  2: required VarType type
  /** Whether it lasts from one run to the next, as parameters do. */
  3: required bool persistable
}

/**
 * What a variable holds. Paddle-Lite sets only `type`: in the other fields the lists are empty
 * and each `data_type` is leftover memory.
 */
struct VarType {
  /** The kind of variable. */
  1: required DataType type
  /** For `SELECTED_ROWS`. */
  2: required TensorDesc selected_rows
  /** For `LOD_TENSOR`. */
  3: required LoDTensorDesc lod_tensor
  /** For `LOD_TENSOR_ARRAY`. */
  4: required LoDTensorDesc tensor_array
  /** For `READER`. */
  5: required list<LoDTensorDesc> reader
  /** For `TUPLE`. */
  6: required list<DataType> tuple
}

/** A tensor whose rows form nested sequences. */
struct LoDTensorDesc {
  /** The tensor. */
  1: required TensorDesc tensor
  /** How deep the sequences nest. */
  2: required i32 lod_level
} (rust.name = "LodTensorDesc")

/** The element type and the shape of a tensor. */
struct TensorDesc {
  /** The element type. */
  1: required DataType data_type
  /** The length of each axis, outermost first. */
  2: required list<i64> dims
}

// ---- Parameters ----

/** A model's weights: the whole of `param.nb`. */
struct CombinedParamsDesc {
  /** In the order of their variables. */
  1: required list<ParamDesc> params (rust.list = "vec")
}

/** One tensor of weights. */
struct ParamDesc {
  /** The name of its variable. */
  1: required string name
  /** The version of this record. */
  2: required i32 model_version (naive.type = "u32")
  /** How deep its sequences nest. */
  3: required i64 lod_level (naive.type = "u64")
  /** For each level, where its sequences start. */
  4: required list<list<i64>> lod (naive.type = "u64")
  /** The version of the tensor's layout. */
  5: required i32 tensor_version (naive.type = "u32")
  /** Its element type and shape. */
  6: required TensorDesc tensor_desc
  /** The elements, little-endian and in row-major order. They are not aligned. */
  7: required binary data
}
