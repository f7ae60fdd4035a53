# The libraries, for WebAssembly. tools/build-page.sh gets their sources, and they take the names
# that find_package() gives the system's own.
enable_language(C)
# Every byte is downloaded before the first frame.
add_compile_options(-fwasm-exceptions -Oz)
add_link_options(-fwasm-exceptions)

# Builds the SOURCES of the library whose folder's name starts with FOLDER.
function(coverdisc_library target folder)
  file(GLOB first_source ${COVERDISC_LIBRARY_SOURCES}/${folder}*/${ARGV2})
  if(NOT first_source)
    message(FATAL_ERROR "${COVERDISC_LIBRARY_SOURCES} has no source of ${folder}")
  endif()
  string(REGEX REPLACE "/${ARGV2}$" "" root ${first_source})
  list(TRANSFORM ARGN PREPEND ${root}/)
  add_library(${folder} STATIC ${ARGN})
  add_library(${target} ALIAS ${folder})
  target_include_directories(${folder} SYSTEM PUBLIC ${root} ${root}/include)
  target_compile_options(${folder} PRIVATE -w)
  set_target_properties(${folder} PROPERTIES UNITY_BUILD OFF)
  file(GLOB licence ${root}/LICENSE* ${root}/COPYING)
  set(library_licences ${library_licences} ${licence} PARENT_SCOPE)
  set(${folder}_root ${root} PARENT_SCOPE)
endfunction()

coverdisc_library(fmt::fmt fmt src/format.cc)
coverdisc_library(PkgConfig::utf8proc utf8proc utf8proc.c)
coverdisc_library(ZLIB::ZLIB zlib adler32.c crc32.c compress.c deflate.c inffast.c inflate.c
                  inftrees.c trees.c uncompr.c zutil.c)
coverdisc_library(PkgConfig::libdeflate libdeflate lib/adler32.c lib/crc32.c lib/deflate_compress.c
                  lib/deflate_decompress.c lib/gzip_decompress.c lib/utils.c lib/zlib_compress.c)
coverdisc_library(PNG::PNG libpng png.c pngerror.c pngget.c pngmem.c pngpread.c pngread.c pngrio.c
                  pngrtran.c pngrutil.c pngset.c pngtrans.c pngwio.c pngwrite.c pngwtran.c
                  pngwutil.c)

# Of the system's headers only these may be seen, or its C library's would be too.
set(STB_PARENT ${PROJECT_BINARY_DIR}/include)
configure_file(${libpng_root}/scripts/pnglibconf.h.prebuilt ${STB_PARENT}/pnglibconf.h COPYONLY)
foreach(folder nlohmann stb)
  file(CREATE_LINK ${COVERDISC_SYSTEM_HEADERS}/${folder} ${STB_PARENT}/${folder} SYMBOLIC)
endforeach()
target_include_directories(libpng SYSTEM PUBLIC ${STB_PARENT})
target_link_libraries(libpng PUBLIC zlib)
file(GLOB licences ${EMSCRIPTEN_ROOT_PATH}/LICENSE
     ${COVERDISC_SYSTEM_HEADERS}/../share/doc/nlohmann-json3-dev/copyright)
list(APPEND library_licences ${licences})
add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
target_include_directories(nlohmann_json::nlohmann_json INTERFACE ${STB_PARENT})
