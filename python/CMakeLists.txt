find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_package(nanobind 3.1 CONFIG QUIET)
if(NOT nanobind_FOUND)
  message(FATAL_ERROR "The Python module needs nanobind. Run: ${Python_EXECUTABLE} -m pip install 'nanobind>=3.1,<4'")
endif()

add_custom_command(OUTPUT stub.hpp DEPENDS stub_header.py gridwave/_core.pyi
  COMMAND Python::Interpreter stub_header.py gridwave/_core.pyi ${CMAKE_CURRENT_BINARY_DIR}/stub.hpp
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nanobind_add_module(gridwave_python NOMINSIZE NB_SUPPRESS_WARNINGS NB_DOMAIN gridwave ${sources} stub.hpp)
gridwave_settings(gridwave_python)
target_include_directories(gridwave_python PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(gridwave_python PRIVATE gridwave::gridwave)
# Each file would spend most of its time on nanobind's headers, so they are compiled as one.
set_target_properties(gridwave_python PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
  OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/gridwave)

# With these beside the module, PYTHONPATH=BUILD/python imports the package without installing it.
file(GLOB package CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} gridwave/*.py gridwave/*.pyi gridwave/py.typed)
foreach(file IN LISTS package)
  configure_file(${file} ${file} COPYONLY)
endforeach()

if(SKBUILD)
  install(TARGETS gridwave_python LIBRARY DESTINATION gridwave COMPONENT python)
  install(TARGETS gridwave_command RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python)
endif()
