// café
const string S = "café"
