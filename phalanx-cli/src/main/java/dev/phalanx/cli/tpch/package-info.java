/** TPC-H data, for the demo and for benchmarks. */
@NullMarked
package dev.phalanx.cli.tpch;

import org.jspecify.annotations.NullMarked;
