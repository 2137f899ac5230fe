; Sums of small multiples, as integers and modulo p.

%include "window.inc"

; A wide sum is computed in two halves, so that it fits the registers. Each pass over the low half
; leaves its carry in a byte of the local `carries`, for the same pass over the high half.
%assign CARRIES FIELD_SLACK_BITS + 1

; pass half, instruction, instruction with carry, limbs [, address, limbs at the address]
; Applies an operand to T, or else T to itself. `half` is whole, lower or upper.
%macro pass 4-6
    %xdefine %%first %2
    %ifidn %1, upper
        movzx eax, byte [at_carries + pass_number]
        neg eax
        %xdefine %%first %3
    %endif
    %if %0 > 4
        chain %%first, %3, %4, %5, %6
    %else
        chain_self %%first, %3, %4
    %endif
    %ifidn %1, lower
        setc [at_carries + pass_number]
    %endif
    %assign pass_number pass_number + 1
%endmacro

; horner half, limbs, limbs of each term, offset, k, address [, k, address]...
; T = the sum of k [address + offset], for constants k of either sign, by Horner's rule on their
; bits. For constants as small as beta and xi this is no slower than multiplying.
%macro horner 6-*
    %xdefine %%half %1
    %assign %%limbs %2
    %assign %%term_limbs %3
    %assign %%offset %4
    %assign %%started 0
    %assign %%bit 1 << FIELD_SLACK_BITS
    %assign pass_number 0
    %rep FIELD_SLACK_BITS + 1
        %if %%started
            pass %%half, add, adc, %%limbs
        %endif
        %rotate 4
        %rep %0 / 2 - 2
            %if (%1) > 0 && (%1) & %%bit
                %if %%started
                    pass %%half, add, adc, %%limbs, %2 + %%offset, %%term_limbs
                %else
                    load %%limbs, %2 + %%offset, %%term_limbs
                %endif
                %assign %%started 1
            %elif (%1) < 0 && -(%1) & %%bit
                %if !%%started
                    load %%limbs, %2, 0
                %endif
                pass %%half, sub, sbb, %%limbs, %2 + %%offset, %%term_limbs
                %assign %%started 1
            %endif
            %rotate 2
        %endrep
        %assign %%bit %%bit >> 1
    %endrep
%endmacro

; combine limbs, k, address [, k, address]...: T = the sum, of terms of N limbs.
%macro combine 3-*
    horner whole, %1, N, 0, %{2:-1}
%endmacro

; combine_wide destination, limbs of each term, k, address [, k, address]...
%macro combine_wide 4-*
    horner lower, N, N, 0, %{3:-1}
    store %1, N
    horner upper, N + 1, %2 - N, 8 * N, %{3:-1}
    store %1 + 8 * N, N + 1
%endmacro

; stream first instruction, later instruction, destination, x, y, limbs
; Adds or subtracts two arrays without the window.
%macro stream 6
    %xdefine %%instruction %1
    %assign %%i 0
    %rep %6
        mov rax, [%4 + 8 * %%i]
        %%instruction rax, [%5 + 8 * %%i]
        mov [%3 + 8 * %%i], rax
        %xdefine %%instruction %2
        %assign %%i %%i + 1
    %endrep
%endmacro

; ---- Modulo p ----
; The destination holds one candidate while the window computes the other.

; store_reduced address: stores T mod p, for T in [0, 2p) on M limbs.
%macro store_reduced 1
    store %1, N
    minus M, modulus, N
    chain cmovc, cmovc, N, %1, N
    store %1, N
%endmacro

; add_mod destination, x, y
%macro add_mod 3
    combine M, 1, %2, 1, %3
    store_reduced %1
%endmacro

; sub_mod destination, x, y: adding p carries out of M limbs just when x - y is negative.
%macro sub_mod 3
    combine M, 1, %2, -1, %3
    store %1, N
    plus M, modulus, N
    chain cmovnc, cmovnc, N, %1, N
    store %1, N
%endmacro
