/** Join filters: what a join tells the scans below its probe side about its build keys. */
@NullMarked
package dev.phalanx.operator.join.filter;

import org.jspecify.annotations.NullMarked;
