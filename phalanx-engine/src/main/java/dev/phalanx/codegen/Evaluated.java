package dev.phalanx.codegen;

/** Where the code finds a step's value for the current row, and its NULL flag as an int. */
record Evaluated(Code.Operand value, Code.Operand isNull) {}
