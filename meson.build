project('coverdisc', 'cpp',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=0.63',
  # At -O3, GCC 12 warns falsely inside fmt, and the program is no faster.
  default_options: ['cpp_std=c++20', 'optimization=2', 'debug=false', 'warning_level=3'])

compiler = meson.get_compiler('cpp')
add_project_arguments(
  compiler.get_supported_arguments(
    '-Wconversion', '-Wshadow', '-Wno-missing-field-initializers', '-Wno-sign-conversion',
    # Fused multiply-adds would make the computer players choose differently on some processors.
    '-ffp-contract=off',
    # GCC 12 raises these falsely inside std::string and std::variant. clang-tidy covers both.
    '-Wno-restrict', '-Wno-maybe-uninitialized',
    # GCC takes each source in a unit for a header.
    '-Wno-subobject-linkage'),
  language: 'cpp')

is_sanitized = get_option('b_sanitize') != 'none'
if is_sanitized
  add_project_arguments('-fno-sanitize-recover=all', '-D_GLIBCXX_ASSERTIONS', language: 'cpp')
endif

includes = include_directories('.', 'src')

# Within another project there is only generator_dep, and no package is looked for.
subdir('src/mapmaker/generator')
if meson.is_subproject()
  subdir_done()
endif

cli11 = dependency('CLI11', include_type: 'system')
# Static where they can be had, so that the other commands have no more libraries to load.
event = [dependency('libevent_extra', static: true), dependency('libevent_core', static: true)]
# Only its header is used in building. It is loaded if a game is played by a link.
curl = dependency('libcurl', include_type: 'system').partial_dependency(compile_args: true)
fmt = dependency('fmt')
iconv = dependency('iconv')
json = dependency('nlohmann_json')
libedit = dependency('libedit', include_type: 'system')
nettle = dependency('nettle', include_type: 'system')
png = dependency('libpng', include_type: 'system')
sdl = dependency('sdl2', version: '>=2.0.18', include_type: 'system')
threads = dependency('threads')
libdeflate = dependency('libdeflate', include_type: 'system')
utf8proc = dependency('libutf8proc', include_type: 'system')
zlib = declare_dependency(dependencies: dependency('zlib'), compile_args: '-DZLIB_CONST')
version = declare_dependency(
  compile_args: '-DCOVERDISC_VERSION="@0@"'.format(meson.project_version()))
compiler.has_header('stb/stb_image.h', required: true)

# Meson has no wildcards. After adding a file, run `meson setup --reconfigure`.
list_files = [find_program('tools/list-files')]
# Most of a small file's cost is in its headers, so the sources of one layer are compiled together.
fs = import('fs')
as_one_unit = ['unity=on', 'unity_size=1000']

embed = executable('embed', 'tools/embed.cpp', native: true, override_options: 'cpp_std=c++20')
rom_files = custom_target(
  output: 'rom_files.cpp',
  command: [embed, meson.project_source_root() / 'roms-free', '@OUTPUT@'],
  depend_files: run_command(list_files, 'roms-free', '*', check: true).stdout().strip().split('\n'))

# Each layer is a library of every source under its folder, and may use those before it.
layers = declare_dependency(include_directories: includes)
foreach name, layer : {
  'palettes': {'folder': 'palettes'},
  'formats': {'folder': 'formats', 'uses': [fmt, iconv, json, libdeflate, png, utf8proc, zlib]},
  'roms': {'folder': 'roms-free', 'generated': rom_files},
  'core': {'folder': 'src/core'},
  'storage': {'folder': 'src/storage'},
  'ui': {'folder': 'src/ui'},
  'acorn': {'folder': 'src/acorn'},
  'mac': {'folder': 'src/mac'},
  'risk': {'folder': 'src/risk'},
  'advent': {'folder': 'src/advent'},
  'mapmaker': {'folder': 'src/mapmaker', 'uses': [generator_dep]},
  'shell': {'folder': 'src/shell'},
  'driver': {'folder': 'src/driver'},
  'server': {'folder': 'src/server'},
  'host': {'folder': 'src/host', 'uses': [sdl, curl, dependency('dl'), event, libedit, nettle, threads]},
  'cli': {'folder': 'src/cli', 'uses': [cli11, version]},
}
  sources = []
  foreach file : run_command(list_files, layer['folder'], '*.cpp', check: true).stdout().split()
    if fs.parent(file) not in ['src/mapmaker/generator', 'src/host/web']
      sources += file
    endif
  endforeach
  uses = [layers] + layer.get('uses', [])
  if name == 'cli'
    coverdisc = executable('coverdisc', sources, dependencies: uses, install: true,
      override_options: as_one_unit)
  else
    library = static_library('coverdisc_' + name, sources, layer.get('generated', []),
      dependencies: uses, override_options: as_one_unit, install: name in ['palettes', 'formats'])
    layers = declare_dependency(link_with: library, dependencies: uses)
    set_variable('up_to_' + name, layers)
  endif
endforeach
subdir('packaging')

if get_option('tests')
  executable('tune', 'tools/tune.cpp', dependencies: layers, build_by_default: false)
  subdir('tests')
endif
