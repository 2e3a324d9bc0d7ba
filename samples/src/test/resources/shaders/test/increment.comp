#version 450

layout(set = 0, binding = 0) buffer Counter { uint count; };

void main() {
    count++;
}
