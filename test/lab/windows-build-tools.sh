# The recipes of setup.sh for Ninja, CMake and ctest for Windows. No package that the lab can reach has them, so they are
# built from Debian's source packages. They are static, and not optimised, which is the fastest to compile.
mingw=x86_64-w64-mingw32

# in_sources PACKAGE SUITE: enters the makers' own archive, which is without Debian's patches.
in_sources() {
  other_debian "$lab/sources" deb-src "$2"
  mkdir "$lab/sources/$1" && cd "$lab/sources/$1"
  "${apt[@]}" source --download-only --only-source "$1" > /dev/null
  tar xf ./*.orig.tar.?z --strip-components=1
}

# cross_build "TARGET..." OPTION...
cross_build() {
  cmake -B out -G Ninja -DCMAKE_MAKE_PROGRAM="$lab/tools/bin/ninja" --log-level=ERROR -Wno-dev --no-warn-unused-cli \
    -DCMAKE_BUILD_TYPE=None -DBUILD_TESTING=OFF -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 \
    -DCMAKE_C_COMPILER=$mingw-gcc-posix -DCMAKE_CXX_COMPILER=$mingw-g++-posix -DCMAKE_RC_COMPILER=$mingw-windres \
    -DCMAKE_FIND_ROOT_PATH=/usr/$mingw -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE,PACKAGE}=ONLY "${@:2}" > log 2>&1 &&
    "$lab/tools/bin/ninja" -C out $1 >> log || { tail -n 40 log && false; }
}

windows_ninja() {
  in_sources ninja-build sid
  # The makers' release has this manifest, without which Ninja mangles names that are not ASCII.
  echo '1 24 "windows/ninja.manifest"' | $mingw-windres -O coff -o manifest.o
  cross_build ninja -DCMAKE_EXE_LINKER_FLAGS="-static -s $PWD/manifest.o"
  install -D out/ninja.exe "$lab/windows/ninja/ninja.exe"
  cd "$lab" && rm -rf sources
}

windows_cmake() {
  in_sources cmake trixie-backports
  # Debian 12's mingw has these declarations under their older name.
  sed -i 's/<powerbase.h>/<powrprof.h>/' Source/kwsys/SystemInformation.cxx
  # Clang with precompiled headers is several times faster than GCC on CMake's 480 sources.
  printf '#include "cm%s.h"\n' Configure SystemTools StringAlgorithms Makefile GeneratorTarget GlobalGenerator \
    LocalGenerator ake > Source/common.h
  cat >> Source/CMakeLists.txt << 'END'
foreach(library CMakeLib CTestLib)
  target_precompile_headers(${library} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${CMAKE_CURRENT_SOURCE_DIR}/common.h>")
endforeach()
set_source_files_properties(LexerParser/cmFortranLexer.cxx LexerParser/cmFortranParser.cxx
  PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
set_target_properties(cmcurl PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_precompile_headers(cmlibarchive PRIVATE ../Utilities/cmlibarchive/libarchive/archive_platform.h)
END
  # CMake names this one as Clang wants it, and the C compiler is GCC.
  local archive=out/Utilities/cmlibarchive/libarchive/CMakeFiles/cmlibarchive.dir gcc version
  mkdir -p $archive && ln -s cmake_pch.h.pch $archive/cmake_pch.h.gch
  gcc=$(dirname "$($mingw-g++-posix -print-libgcc-file-name)")
  cross_build 'cmake ctest cmcldeps' -DCMAKE_USE_OPENSSL=OFF -DCMake_ENABLE_DEBUGGER=OFF \
    -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_COMPILER_TARGET=$mingw -DCMAKE_CXX_STANDARD=17 \
    -DCMAKE_CXX_FLAGS="-w -femulated-tls -nostdinc++ -isystem $gcc/include/c++ -isystem $gcc/include/c++/$mingw" \
    -DCMAKE_EXE_LINKER_FLAGS="-static -s -pthread -fuse-ld=lld -L$gcc" \
    -DCMAKE_AR=/usr/bin/llvm-ar-19 -DCMAKE_RANLIB=/usr/bin/llvm-ranlib-19
  version=$(sed -En 's/^set\(CMake_VERSION_M..OR ([0-9]+)\)/\1/p' Source/CMakeVersion.cmake | paste -sd.)
  rm -rf "$lab/windows/cmake"
  install -Dt "$lab/windows/cmake/bin" out/bin/{cmake,ctest,cmcldeps}.exe
  mkdir -p "$lab/windows/cmake/share/cmake-$version" && cp -r Modules Templates "$_"
  cd "$lab" && rm -rf sources
}
