/**
 * The Vector API's module descriptor, without its "incubating" mark. JDK 17 cannot silence the warning for that mark,
 * which would rule out {@code -Werror} wherever the API is used, so the lint build reads this descriptor in its place.
 */
module jdk.incubator.vector {
    exports jdk.incubator.vector;
}
