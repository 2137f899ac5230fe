; x64-schoolbook: operand scanning with mul.

%define METHOD schoolbook
%assign FIRST_WINDOW_REGISTER 3
%include "sums.inc"

%include "mul_rows.inc"
%include "operand_scanning.inc"
%include "products.inc"
