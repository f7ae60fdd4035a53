# The generator alone. It needs only a C++20 compiler.
generator_dep = declare_dependency(
  include_directories: includes,
  link_with: static_library('coverdisc_generator',
    'dead_ends.cpp', 'digger.cpp', 'dungeon.cpp', 'properties.cpp', 'rooms.cpp', 'settings.cpp',
    'stairs.cpp',
    include_directories: includes,
    install: not meson.is_subproject(),
    override_options: 'cpp_std=c++20'))
meson.override_dependency('coverdisc-generator', generator_dep)
meson.override_dependency('coverdisc-mapmaker', generator_dep)
