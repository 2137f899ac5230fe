; Everything that differs between System V (ELF, Mach-O) and Win64.
;
; A routine is a leaf with up to three arguments, which it finds in `result`, `left` and `right`
; whatever the convention. It may change rax and as many registers of the pool as it asks for.

bits 64
default rel

%define result rdi
%define left rsi
%define right rcx

; The pool. Both conventions let a routine change the first POOL_FREE.
%define POOL0 rdx
%define POOL1 r8
%define POOL2 r9
%define POOL3 r10
%define POOL4 r11
%define POOL5 rbx
%define POOL6 rbp
%define POOL7 r12
%define POOL8 r13
%define POOL9 r14
%define POOL10 r15
%assign POOL_FREE 5
%assign POOL_SIZE 11

%ifidn __OUTPUT_FORMAT__, elf64
    %define CONSTANTS .rodata progbits alloc noexec nowrite align=64
    %define SYMBOL_PREFIX FIELD_PREFIX
    %define VISIBILITY :function hidden (routine_symbol%+.end - routine_symbol)

    section .note.GNU-stack noalloc noexec nowrite progbits

    ; One object without this note would turn CET off for the whole program.
    section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5                 ; sizes of the name and the content, NT_GNU_PROPERTY_TYPE_0
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0      ; GNU_PROPERTY_X86_FEATURE_1_AND: IBT and SHSTK
%elifidn __OUTPUT_FORMAT__, macho64
    %define CONSTANTS .rodata align=64
    %xdefine SYMBOL_PREFIX _%[FIELD_PREFIX]
    %define VISIBILITY :private_extern
%elifidn __OUTPUT_FORMAT__, win64
    %define WIN64
    %define CONSTANTS .rdata rdata align=64
    %define SYMBOL_PREFIX FIELD_PREFIX
    %define VISIBILITY

    section .pdata rdata align=4
    section .xdata rdata align=8

    ; How unwind codes number the registers.
    %assign NUMBER_rbx 3
    %assign NUMBER_rbp 5
    %assign NUMBER_rsi 6
    %assign NUMBER_rdi 7
    %assign NUMBER_r12 12
    %assign NUMBER_r13 13
    %assign NUMBER_r14 14
    %assign NUMBER_r15 15
%else
    %fatal the output format must be elf64, macho64 or win64
%endif

; Pushes a register, and notes that for the epilogue and the unwind data.
%macro preserve 1
    push %1
    %ifdef WIN64
.pushed%[saved_count]:
    %endif
    %xdefine saved%[saved_count] %1
    %assign saved_count saved_count + 1
%endmacro

; prologue name, registers of the pool, bytes of stack
%macro prologue 3
    %xdefine routine_symbol %[SYMBOL_PREFIX]%1
    %assign frame_bytes %3
    %assign saved_count 0
    %if frame_bytes >= 4096
        %fatal a frame of this size could step over a guard page
    %endif

    section .text
    align 32, int3
    global routine_symbol%[VISIBILITY]
routine_symbol:
    endbr64
    %ifdef WIN64
        preserve rdi
        preserve rsi
    %endif
    %assign %%i POOL_FREE
    %rep POOL_SIZE - POOL_FREE
        %if %%i < %2
            preserve POOL%[%%i]
        %endif
        %assign %%i %%i + 1
    %endrep
    %if frame_bytes
        sub rsp, frame_bytes
    %endif
    %ifdef WIN64
.body:
        mov result, rcx
        mov left, rdx
        mov right, r8
    %else
        mov right, rdx
    %endif
%endmacro

%macro epilogue 0
    %if frame_bytes
        add rsp, frame_bytes
    %endif
    %assign %%i saved_count
    %rep saved_count
        %assign %%i %%i - 1
        pop saved%[%%i]
    %endrep
    ret
.end:
    %ifdef WIN64
        unwind_data
    %endif
%endmacro

; Win64's RUNTIME_FUNCTION and UNWIND_INFO, which lists the prologue's steps from last to first.
%macro unwind_data 0
    section .xdata
    align 4, db 0
.unwind:
    db 1, .body - routine_symbol, saved_count + 2 * (frame_bytes > 0), 0
    %if frame_bytes
        db .body - routine_symbol, 1                ; UWOP_ALLOC_LARGE
        dw frame_bytes / 8
    %endif
    %assign %%i saved_count
    %rep saved_count
        %assign %%i %%i - 1
        %xdefine %%register saved%[%%i]
        db .pushed%[%%i] - routine_symbol, NUMBER_%[%%register] << 4    ; UWOP_PUSH_NONVOL
    %endrep
    align 4, db 0

    section .pdata
    dd routine_symbol wrt ..imagebase, .end wrt ..imagebase, .unwind wrt ..imagebase
%endmacro
