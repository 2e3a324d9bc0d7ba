#version 450
// A planted mistake, on line 4.
void main() {
    undeclared = 1;
}
