/** What the library's packages share. It is no part of the API, and may change in any release. */
@NullMarked
package dev.kuiper.spatial.internal;

import org.jspecify.annotations.NullMarked;
