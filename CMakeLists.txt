cmake_minimum_required(VERSION 3.20)
# -O3 takes longer to build, and is no faster here.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "Flags for release builds")
project(coverdisc VERSION 0.1.0 LANGUAGES CXX)

# Within another project there is only coverdisc::mapmaker, and no package is looked for.
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  add_subdirectory(src/mapmaker/generator)
  return()
endif()

option(COVERDISC_TESTS "Build the tests and benchmarks" ON)
option(COVERDISC_WERROR "Treat compiler warnings as errors" OFF)
option(COVERDISC_SANITIZE "Build with ASan and UBSan, and under clang for libFuzzer too" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(CMAKE_UNITY_BUILD "Compile many files as one unit, which is several times as fast" ON)
option(COVERDISC_SMALL_UNITS "Make each folder a unit, and not each layer, for quicker edits" OFF)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow
                      -Wno-missing-field-initializers -Wno-sign-conversion)
  # So that __FILE__, and with it what ccache has kept, is the same in any checkout.
  add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
  # Fused multiply-adds would make the computer players choose differently on some processors.
  add_compile_options(-ffp-contract=off)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 raises these falsely inside std::string and std::variant. clang-tidy covers both.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
    # It takes each source in a unit for a header.
    add_compile_options(-Wno-subobject-linkage)
  endif()
  if(COVERDISC_WERROR)
    add_compile_options(-Werror)
  endif()
  if(COVERDISC_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
    if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
      add_compile_options(-fsanitize=fuzzer-no-link)
    endif()
  endif()
endif()

if(EMSCRIPTEN)
  include(src/host/web/libraries.cmake)
else()
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
  find_package(PNG REQUIRED)
  find_package(ZLIB REQUIRED)
  find_package(PkgConfig REQUIRED)
  find_path(STB_PARENT stb/stb_image.h REQUIRED)
  pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
  pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET libdeflate)
endif()
find_package(Iconv REQUIRED)

function(coverdisc_unite_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Makes the library coverdisc_NAME from every source under FOLDER. The rest is what it links to.
function(coverdisc_layer name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(mapmaker/generator|host/web)/")
  add_library(coverdisc_${name} STATIC ${sources})
  target_include_directories(coverdisc_${name} PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(coverdisc_${name} PUBLIC ${ARGN})
  if(COVERDISC_SMALL_UNITS)
    coverdisc_unite_folders(coverdisc_${name})
  endif()
endfunction()

add_subdirectory(src/mapmaker/generator)
coverdisc_layer(palettes palettes)
coverdisc_layer(formats formats coverdisc_palettes fmt::fmt PNG::PNG ZLIB::ZLIB
                nlohmann_json::nlohmann_json)
target_link_libraries(coverdisc_formats PRIVATE PkgConfig::libdeflate PkgConfig::utf8proc Iconv::Iconv)
target_include_directories(coverdisc_formats SYSTEM PRIVATE ${STB_PARENT})
target_compile_definitions(coverdisc_formats PRIVATE ZLIB_CONST)
coverdisc_layer(roms roms-free coverdisc_formats)
coverdisc_layer(core src/core coverdisc_formats)
coverdisc_layer(storage src/storage coverdisc_core)
coverdisc_layer(ui src/ui coverdisc_storage)
coverdisc_layer(acorn src/acorn coverdisc_ui coverdisc_roms)
coverdisc_layer(mac src/mac coverdisc_ui coverdisc_roms)
coverdisc_layer(risk src/risk coverdisc_acorn)
coverdisc_layer(advent src/advent coverdisc_mac)
coverdisc_layer(mapmaker src/mapmaker coverdisc_generator coverdisc_acorn coverdisc_mac)
coverdisc_layer(shell src/shell coverdisc_mapmaker coverdisc_risk coverdisc_advent)
coverdisc_layer(driver src/driver coverdisc_shell)

function(coverdisc_optimise level)
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
  endforeach()
endfunction()
# -O1 takes a quarter less time to build than -O2, and where it is used it runs as fast.
coverdisc_optimise(-O1 coverdisc_advent)
# These spend their time in the layers below, so optimising them would only slow the build.
coverdisc_optimise(-Og coverdisc_storage coverdisc_shell coverdisc_driver)
# Except for these, which visit every pixel in a redraw.
set_source_files_properties(src/shell/viewer/dots.cpp src/shell/viewer/magnifier.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)

add_executable(embed tools/embed.cpp)
file(GLOB_RECURSE rom_files CONFIGURE_DEPENDS roms-free/*)
add_custom_command(OUTPUT rom_files.cpp
                   COMMAND embed ${PROJECT_SOURCE_DIR}/roms-free rom_files.cpp
                   DEPENDS embed ${rom_files}
                   VERBATIM)
target_sources(coverdisc_roms PRIVATE rom_files.cpp)
# Otherwise this, and with it every later layer, would wait for formats to be compiled.
add_custom_target(rom_files DEPENDS rom_files.cpp)
add_dependencies(coverdisc_roms rom_files)

if(EMSCRIPTEN)
  include(src/host/web/page.cmake)
  return()
endif()

find_package(CLI11 REQUIRED)
find_package(SDL2 2.0.18 REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(nettle REQUIRED IMPORTED_TARGET nettle)
# Static where they can be had, so that the other commands have no more libraries to load.
find_library(EVENT_HTTP NAMES libevent_extra.a event_extra REQUIRED)
find_library(EVENT_CORE NAMES libevent_core.a event_core REQUIRED)
coverdisc_layer(server src/server coverdisc_driver)
coverdisc_layer(host src/host coverdisc_server SDL2::SDL2 PkgConfig::libedit PkgConfig::nettle
                Threads::Threads ${EVENT_HTTP} ${EVENT_CORE} ${CMAKE_DL_LIBS})
coverdisc_optimise(-O1 coverdisc_server coverdisc_host)
# Only its header is used in building. It is loaded if a game is played by a link.
find_package(CURL REQUIRED)
target_include_directories(coverdisc_host SYSTEM PRIVATE ${CURL_INCLUDE_DIRS})

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(coverdisc ${cli_sources})
coverdisc_optimise(-Og coverdisc)
target_link_libraries(coverdisc PRIVATE coverdisc_host CLI11::CLI11)
target_compile_definitions(coverdisc PRIVATE COVERDISC_VERSION="${PROJECT_VERSION}")

include(packaging/install.cmake)

if(COVERDISC_TESTS)
  add_executable(tune tools/tune.cpp)
  target_link_libraries(tune PRIVATE coverdisc_host)
  # tests/bench/released_hard.sh makes released.a from the rules and players of a release.
  add_executable(release_match EXCLUDE_FROM_ALL tools/release-match/main.cpp)
  target_link_libraries(release_match PRIVATE ${PROJECT_BINARY_DIR}/released.a coverdisc_host)
  enable_testing()
  add_subdirectory(tests)
endif()
