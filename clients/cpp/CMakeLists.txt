cmake_minimum_required(VERSION 3.18)
project(barrow_host CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

get_filename_component(checkout ../.. ABSOLUTE)
set(AGGROD_SOURCE_DIR "${checkout}" CACHE PATH "aggrod's source, for proto/ and the header")
set(AGGROD_LIBRARY_DIR "${AGGROD_SOURCE_DIR}/target/release" CACHE PATH "The folder that holds libaggrod_c")
option(AGGROD_STATIC "Link libaggrod_c.a in place of libaggrod_c.so" OFF)

find_package(Protobuf REQUIRED)
find_package(Threads REQUIRED)

if(AGGROD_STATIC)
  set(library "${AGGROD_LIBRARY_DIR}/libaggrod_c.a")
  add_library(aggrod_c STATIC IMPORTED)
  # What Rust's standard library needs.
  target_link_libraries(aggrod_c INTERFACE Threads::Threads ${CMAKE_DL_LIBS} m)
else()
  set(library "${AGGROD_LIBRARY_DIR}/libaggrod_c.so")
  add_library(aggrod_c SHARED IMPORTED)
  # Otherwise a library with no soname is found only at the path that it was linked from.
  set_target_properties(aggrod_c PROPERTIES IMPORTED_NO_SONAME ON)
endif()
if(NOT EXISTS "${library}")
  message(FATAL_ERROR "There is no ${library}. Run `cargo build --release -p aggrod-c`, or set AGGROD_LIBRARY_DIR.")
endif()
set_target_properties(aggrod_c PROPERTIES IMPORTED_LOCATION "${library}")
target_include_directories(aggrod_c INTERFACE "${AGGROD_SOURCE_DIR}/server/c/include")

# host.proto and mind.proto, with all that they import.
set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
file(MAKE_DIRECTORY "${generated}")
foreach(name decision entity event fact host mind player)
  list(APPEND protos "${AGGROD_SOURCE_DIR}/proto/aggrod/v1/${name}.proto")
  list(APPEND messages "${generated}/aggrod/v1/${name}.pb.cc" "${generated}/aggrod/v1/${name}.pb.h")
endforeach()
add_custom_command(
  OUTPUT ${messages}
  COMMAND protobuf::protoc -I "${AGGROD_SOURCE_DIR}/proto" "--cpp_out=${generated}" ${protos}
  DEPENDS ${protos}
  VERBATIM)
add_library(aggrod_messages STATIC ${messages})
target_include_directories(aggrod_messages SYSTEM PUBLIC "${generated}")
target_link_libraries(aggrod_messages PUBLIC protobuf::libprotobuf)

add_library(game STATIC src/asks.cpp src/fight.cpp src/world.cpp)
target_include_directories(game PUBLIC src)
target_link_libraries(game PUBLIC aggrod_messages aggrod_c)

add_executable(barrow_host src/main.cpp)
target_link_libraries(barrow_host PRIVATE game)

add_executable(host_tests EXCLUDE_FROM_ALL tests/host_tests.cpp)
target_link_libraries(host_tests PRIVATE game Threads::Threads)
