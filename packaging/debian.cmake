# CPack runs this on the staged files, to add what Debian's policy asks of a package.
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)

function(compress file)
  execute_process(COMMAND gzip -9n ${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(add_policy_files component package)
  set(usr ${CPACK_TEMPORARY_DIRECTORY}/${component}/usr)
  set(doc ${usr}/share/doc/${package})
  if(NOT EXISTS ${usr})
    return()
  endif()

  file(COPY ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/copyright DESTINATION ${doc})
  file(REMOVE ${doc}/LICENSE)
  file(WRITE ${doc}/changelog "${package} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Arithmo ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
  compress(${doc}/changelog)
endfunction()

add_policy_files(Unspecified arithmo)
add_policy_files(mpi arithmo-mpi)

set(main ${CPACK_TEMPORARY_DIRECTORY}/Unspecified/usr/share)
set(mpi ${CPACK_TEMPORARY_DIRECTORY}/mpi/usr/share)
if(EXISTS ${main}/man/man1/arithmo.1)
  compress(${main}/man/man1/arithmo.1)
  file(CREATE_LINK arithmo.1.gz ${main}/man/man1/arithmo-live.1.gz SYMBOLIC)
endif()
if(EXISTS ${mpi})
  file(MAKE_DIRECTORY ${mpi}/man/man1)
  file(CREATE_LINK arithmo.1.gz ${mpi}/man/man1/arithmo-mpi.1.gz SYMBOLIC)
endif()
file(WRITE ${main}/lintian/overrides/arithmo
  "# The program, the library and its headers are one small package.\n"
  "arithmo: package-name-doesnt-match-sonames\n"
  "arithmo: link-to-shared-library-in-wrong-package\n"
  "# CPack writes these scripts itself, whatever triggers a package has.\n"
  "arithmo: maintscript-calls-ldconfig\n"
  "# Only those who import the module need Python.\n"
  "arithmo: python-package-missing-depends-on-python\n")

function(copy_changed from to old new)
  file(READ ${from} text)
  string(REPLACE "${old}" "${new}" text "${text}")
  file(WRITE ${to} "${text}")
endfunction()

# The libraries and pkg-config's file go in the folder for their architecture.
set(lib ${CPACK_TEMPORARY_DIRECTORY}/Unspecified/usr/lib)
set(own ${CPACK_ARITHMO_TRIPLET})
if(own AND EXISTS ${lib}/pkgconfig/arithmo.pc)
  copy_changed(${lib}/pkgconfig/arithmo.pc ${lib}/${own}/pkgconfig/arithmo.pc
    "includedir=\${pcfiledir}" "includedir=\${pcfiledir}/..")
  file(REMOVE_RECURSE ${lib}/pkgconfig)

  file(GLOB libraries RELATIVE ${lib} ${lib}/libarithmo*)
  foreach(library ${libraries})
    file(RENAME ${lib}/${library} ${lib}/${own}/${library})
  endforeach()
  file(GLOB imports ${lib}/cmake/Arithmo/ArithmoConfig-*.cmake)
  foreach(import ${imports})
    copy_changed(${import} ${import} /lib/libarithmo /lib/${own}/libarithmo)
  endforeach()
endif()
