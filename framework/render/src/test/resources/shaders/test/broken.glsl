// A planted mistake, on line 2.
float broken() { return undeclared; }
