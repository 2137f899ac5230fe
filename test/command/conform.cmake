# Runs a file of `COMMAND => EXPECTED` lines through one `bilin batch`:
#
#     cmake -DTOOL=build/bilin -DANSWERS=test/command/answers/bn254_eth.txt -P test/command/conform.cmake
#
# TOOL is a list, so it can start with an emulator. The expected value `error` matches a refusal,
# but not wrong usage. PAIR_WITH keeps only the pairings, and adds those options to each.
# FOLDER_VARIABLE names an environment variable, whose folder then holds the file ANSWERS.
cmake_minimum_required(VERSION 3.18)

if(DEFINED FOLDER_VARIABLE)
  if("$ENV{${FOLDER_VARIABLE}}" STREQUAL "")
    message("skipped: ${FOLDER_VARIABLE} is not set")
    return()
  endif()
  set(ANSWERS "$ENV{${FOLDER_VARIABLE}}/${ANSWERS}")
  if(IS_DIRECTORY "$ENV{${FOLDER_VARIABLE}}" AND NOT EXISTS "${ANSWERS}")
    message("skipped: there is no ${ANSWERS}")
    return()
  endif()
endif()

file(STRINGS "${ANSWERS}" cases REGEX "^[ \t]*[^# \t\r]" ENCODING UTF-8)
if(DEFINED PAIR_WITH)
  list(FILTER cases INCLUDE REGEX "^pair ")
  list(TRANSFORM cases REPLACE "^pair " "pair ${PAIR_WITH} ")
endif()
list(LENGTH cases case_count)
if(case_count EQUAL 0)
  message(FATAL_ERROR "${ANSWERS} has no line to check")
endif()

list(TRANSFORM cases REPLACE " => .*" "" OUTPUT_VARIABLE commands)
list(TRANSFORM cases REPLACE "^.* => " "" OUTPUT_VARIABLE expectations)
list(JOIN commands "\n" script)
string(SHA1 script_name "${TOOL} ${ANSWERS} ${script}")
set(script_file "${CMAKE_CURRENT_BINARY_DIR}/${script_name}.batch")
file(WRITE "${script_file}" "${script}\n")
execute_process(
  COMMAND ${TOOL} batch
  INPUT_FILE "${script_file}"
  OUTPUT_VARIABLE output
  ERROR_VARIABLE complaints
  RESULT_VARIABLE status)
file(REMOVE "${script_file}")

string(REGEX REPLACE "[][;]" "," output "${output}") # these would upset a list
string(REGEX MATCHALL "[^\n]+" answers "${output}")
list(LENGTH answers answer_count)
if(NOT answer_count EQUAL case_count OR complaints MATCHES "Sanitizer|runtime error:")
  message(FATAL_ERROR "${answer_count} answers to ${case_count} commands, status ${status}: ${complaints}")
endif()

set(expected_status 0)
foreach(command expected answer IN ZIP_LISTS commands expectations answers)
  if(answer MATCHES "^(error: |invalid$)")
    set(expected_status 1)
  endif()
  if(expected STREQUAL "error" AND answer MATCHES "^error: " AND NOT answer MATCHES "^error: usage")
    continue()
  endif()
  if(NOT answer STREQUAL expected)
    message(SEND_ERROR "${command}\n expected ${expected}\n      got ${answer}")
  endif()
endforeach()
if(NOT status STREQUAL expected_status)
  message(FATAL_ERROR "the exit status is ${status}, not ${expected_status}")
endif()
message("${case_count} lines checked")
