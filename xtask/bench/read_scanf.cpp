// As read_fastio.rs, for "u32" and "i64", with scanf.
#include <cstdint>
#include <cstdio>

template <class T> uint64_t sum(const char *format) {
    size_t count;
    uint64_t sum = 0;
    T value;
    if (scanf("%zu", &count) != 1) return 0;
    while (count-- && scanf(format, &value) == 1) sum += value;
    return sum;
}

int main(int, char **argv) {
    bool is_signed = argv[1][0] == 'i';
    unsigned long long total = is_signed ? sum<long long>("%lld") : sum<unsigned>("%u");
    printf("%llu\n", total);
}
