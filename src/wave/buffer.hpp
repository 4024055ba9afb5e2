// Large arrays whose untouched parts cost neither time nor memory.
#pragma once

#include <cstdlib>
#include <memory>
#include <new>

namespace gridwave {

struct FreeBuffer {
  void operator()(void* memory) const { std::free(memory); }  // NOLINT(*-no-malloc, *-owning-memory)
};

template <class T>
using Buffer = std::unique_ptr<T[], FreeBuffer>;

// Unlike a vector's, these zeros come from the system, a page at a time as they are first used.
template <class T>
Buffer<T> zeroed_buffer(std::size_t size) {
  Buffer<T> buffer(static_cast<T*>(std::calloc(size, sizeof(T))));  // NOLINT(*-no-malloc)
  if (!buffer) throw std::bad_alloc();
  return buffer;
}

}  // namespace gridwave
