# The generator alone. It needs only a C++20 compiler.
add_library(coverdisc_generator STATIC
            dead_ends.cpp digger.cpp dungeon.cpp properties.cpp rooms.cpp settings.cpp stairs.cpp)
add_library(coverdisc::generator ALIAS coverdisc_generator)
add_library(coverdisc::mapmaker ALIAS coverdisc_generator)
target_compile_features(coverdisc_generator PUBLIC cxx_std_20)
target_include_directories(coverdisc_generator PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
