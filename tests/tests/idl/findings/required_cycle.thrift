struct Egg { 1: required Hen mother }
struct Hen { 1: required Egg origin }
