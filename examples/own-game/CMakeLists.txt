cmake_minimum_required(VERSION 3.21)
project(OwnGame LANGUAGES C)

# With -DARITHMO_GIT=URL it fetches Arithmo; otherwise it uses the installed one.
if(ARITHMO_GIT)
  include(FetchContent)
  FetchContent_Declare(Arithmo GIT_REPOSITORY ${ARITHMO_GIT} GIT_TAG HEAD)
  FetchContent_MakeAvailable(Arithmo)
else()
  find_package(Arithmo REQUIRED)
endif()

add_executable(divisors divisors.c)
target_link_libraries(divisors PRIVATE Arithmo::arithmo)
