catch2 = dependency('catch2')
rapidcheck = compiler.find_library('rapidcheck', has_headers: 'rapidcheck.h')
google_benchmark = [dependency('benchmark'), compiler.find_library('benchmark_main')]

unit_tests = run_command(list_files, '.', '*_test.cpp', check: true).stdout().split()
script_tests = run_command(list_files, '.', '*_test.sh', check: true).stdout().split()

# libFuzzer itself is used only under CMake, but the tests replay its targets.
folders = {}
foreach file : run_command(list_files, '.', '*.cpp', check: true).stdout().split()
  if not (fs.parent(file) in ['bench', 'portable'] or
          file in ['fuzz/entry.cpp', 'support/main.cpp'])
    folders += {fs.parent(file): folders.get(fs.parent(file), []) + [file]}
  endif
endforeach

uses = [layers, catch2, rapidcheck]
units = []
foreach folder, sources : folders
  # Optimising the tests themselves would take longer than it saves.
  level = folder in ['support', 'fuzz'] ? [] : ['optimization=0']
  units += static_library(folder, sources, dependencies: uses,
    override_options: as_one_unit + level).extract_all_objects(recursive: false)
endforeach
coverdisc_tests = executable('coverdisc_tests', 'support/main.cpp', objects: units,
  dependencies: uses, override_options: 'optimization=0')

# It links nothing of any host, which is part of what it tests.
test('portable/late_storage.cpp', executable('late_storage', 'portable/late_storage.cpp',
  dependencies: up_to_driver, override_options: 'optimization=0'), timeout: 900)

coverdisc_bench = executable('coverdisc_bench',
  run_command(list_files, 'bench', '*.cpp', check: true).stdout().split(),
  dependencies: [layers, google_benchmark], override_options: as_one_unit)
benchmark('coverdisc_bench', coverdisc_bench, timeout: 900)

# One test for each file, so that a file that lacks some outside thing can skip by itself.
test_environment = {
  'COVERDISC': coverdisc.full_path(),
  'COVERDISC_SOURCE': meson.project_source_root(),
}
foreach file : unit_tests + script_tests
  is_script = file.endswith('.sh')
  test(file, is_script ? find_program(file) : coverdisc_tests,
    args: is_script ? [] : ['--filenames-as-tags', '[#@0@]'.format(fs.stem(file))],
    depends: coverdisc, env: test_environment, timeout: 900)
endforeach
