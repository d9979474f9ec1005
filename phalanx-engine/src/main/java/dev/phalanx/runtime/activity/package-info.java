/** Who is connected, and what each session and server is doing or waiting for. */
@NullMarked
package dev.phalanx.runtime.activity;

import org.jspecify.annotations.NullMarked;
