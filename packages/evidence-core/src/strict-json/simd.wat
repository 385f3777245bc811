;; The two passes over a value's bytes that come before JSON.parse, sixteen bytes at a time. simd.ts lays out the memory.
;; Neither pass checks the grammar. In a mask, bit n stands for byte n of a block.
(module
  (import "rea" "memory" (memory 1))

  ;; What `outline` found, beside the end that it returns.
  (global $members (export "members") (mut i32) (i32.const 0))
  (global $numbers (export "numbers") (mut i32) (i32.const 0))

  ;; Whether the number at $at surely prints back as it is spelled.
  (func $isPlain (param $at i32) (result i32)
    (local $block v128) (local $length i32) (local $isNegative i32)
    (local.set $isNegative (i32.eq (i32.load8_u (local.get $at)) (i32.const 0x2d)))
    (local.set $at (i32.add (local.get $at) (local.get $isNegative)))
    (local.set $block (v128.load (local.get $at)))
    ;; The 12 bytes from the point to 9. A double holds any 15 digits exactly.
    (local.set $length
      (i32.ctz (i8x16.bitmask (i8x16.ge_u (i8x16.sub (local.get $block) (i8x16.splat (i32.const 0x2e))) (i8x16.splat (i32.const 12))))))
    (if (i32.gt_u (local.get $length) (i32.const 15)) (then (return (i32.const 0))))
    ;; An exponent.
    (if (i32.eq (i32.or (i32.load8_u (i32.add (local.get $at) (local.get $length))) (i32.const 0x20)) (i32.const 0x65))
      (then (return (i32.const 0))))
    ;; A whole number, unless it is -0.
    (if (i32.ge_u (i32.ctz (i8x16.bitmask (i8x16.eq (local.get $block) (i8x16.splat (i32.const 0x2e))))) (local.get $length))
      (then (return (i32.eqz (i32.and (local.get $isNegative) (i32.eq (i32.load8_u (local.get $at)) (i32.const 0x30)))))))
    ;; A fraction, unless it ends in 0, or starts with 0.00 and so may print with an exponent.
    (i32.and
      (i32.ne (i32.load8_u (i32.sub (i32.add (local.get $at) (local.get $length)) (i32.const 1))) (i32.const 0x30))
      (i32.ne (i32.load (local.get $at)) (i32.const 0x30302e30))))

  ;; Finds the end of the object or array at $at, counts its members, and lists where its doubtful numbers start, as
  ;; 32-bit words at $list. It returns 0 when there is no end before $limit, and -1 when the value nests deeper than
  ;; $levels or has more than $mostNumbers to list. Sixteen spaces must follow $limit.
  (func (export "outline")
    (param $at i32) (param $limit i32) (param $levels i32) (param $list i32) (param $mostNumbers i32) (result i32)
    (local $block v128) (local $folded v128)
    (local $backslashes i32) (local $runs i32) (local $quotes i32) (local $outside i32)
    (local $opening i32) (local $brackets i32) (local $bit i32) (local $digits i32) (local $starts i32)
    (local $number i32)
    ;; What one block hands to the next.
    (local $firstIsEscaped i32) (local $inString i32) (local $inNumber i32)
    (local $depth i32) (local $members i32) (local $numbers i32) (local $end i32)

    (loop $blocks
      (local.set $block (v128.load (local.get $at)))

      ;; In a run of backslashes, every other one escapes the next byte. Subtracting the run from the odd bits borrows
      ;; through it, which marks those backslashes, and the byte after the run if it is escaped.
      (local.set $backslashes
        (i32.and
          (i8x16.bitmask (i8x16.eq (local.get $block) (i8x16.splat (i32.const 0x5c))))
          (i32.xor (local.get $firstIsEscaped) (i32.const -1))))
      (local.set $runs
        (i32.xor
          (i32.sub (i32.or (i32.shl (local.get $backslashes) (i32.const 1)) (i32.const 0xaaaaaaaa)) (local.get $backslashes))
          (i32.const 0xaaaaaaaa)))
      (local.set $quotes
        (i32.and
          (i8x16.bitmask (i8x16.eq (local.get $block) (i8x16.splat (i32.const 0x22))))
          (i32.xor (i32.or (local.get $runs) (local.get $firstIsEscaped)) (i32.const -1))))
      (local.set $firstIsEscaped (i32.shr_u (i32.and (local.get $runs) (local.get $backslashes)) (i32.const 15)))

      ;; Most blocks lie wholly in a string.
      (if (i32.or (local.get $quotes) (i32.eqz (local.get $inString)))
        (then
          ;; A byte is in a string when an odd number of quotes comes before it.
          (local.set $quotes (i32.xor (local.get $quotes) (local.get $inString)))
          (local.set $quotes (i32.xor (local.get $quotes) (i32.shl (local.get $quotes) (i32.const 1))))
          (local.set $quotes (i32.xor (local.get $quotes) (i32.shl (local.get $quotes) (i32.const 2))))
          (local.set $quotes (i32.xor (local.get $quotes) (i32.shl (local.get $quotes) (i32.const 4))))
          (local.set $quotes (i32.xor (local.get $quotes) (i32.shl (local.get $quotes) (i32.const 8))))
          (local.set $inString (i32.and (i32.shr_u (local.get $quotes) (i32.const 15)) (i32.const 1)))
          (local.set $outside (i32.and (i32.xor (local.get $quotes) (i32.const -1)) (i32.const 0xffff)))

          ;; Setting bit 5 turns [ and ] into { and }.
          (local.set $folded (v128.or (local.get $block) (i8x16.splat (i32.const 0x20))))
          (local.set $opening (i8x16.bitmask (i8x16.eq (local.get $folded) (i8x16.splat (i32.const 0x7b)))))
          (local.set $brackets
            (i32.and
              (i32.or (local.get $opening) (i8x16.bitmask (i8x16.eq (local.get $folded) (i8x16.splat (i32.const 0x7d)))))
              (local.get $outside)))
          (block $done
            (loop $eachBracket
              (br_if $done (i32.eqz (local.get $brackets)))
              (local.set $bit (i32.and (local.get $brackets) (i32.sub (i32.const 0) (local.get $brackets))))
              (local.set $brackets (i32.xor (local.get $brackets) (local.get $bit)))
              (local.set $depth
                (i32.add (local.get $depth) (select (i32.const 1) (i32.const -1) (i32.and (local.get $opening) (local.get $bit)))))
              (if (i32.gt_s (local.get $depth) (local.get $levels)) (then (return (i32.const -1))))
              (br_if $eachBracket (local.get $depth))
              (local.set $end (i32.add (local.get $at) (i32.add (i32.ctz (local.get $bit)) (i32.const 1))))
              ;; The rest of the block belongs to another value.
              (local.set $outside (i32.and (local.get $outside) (i32.sub (local.get $bit) (i32.const 1))))))

          ;; Each member has one colon.
          (local.set $members
            (i32.add
              (local.get $members)
              (i32.popcnt
                (i32.and (i8x16.bitmask (i8x16.eq (local.get $block) (i8x16.splat (i32.const 0x3a)))) (local.get $outside)))))

          ;; The 13 bytes from - to 9 include the point. An exponent is taken as if it were a number of its own.
          (local.set $digits
            (i32.and
              (i8x16.bitmask
                (i8x16.lt_u (i8x16.sub (local.get $block) (i8x16.splat (i32.const 0x2d))) (i8x16.splat (i32.const 13))))
              (local.get $outside)))
          (local.set $starts
            (i32.and
              (local.get $digits)
              (i32.xor (i32.or (i32.shl (local.get $digits) (i32.const 1)) (local.get $inNumber)) (i32.const -1))))
          (local.set $inNumber (i32.shr_u (local.get $digits) (i32.const 15)))
          (block $done
            (loop $eachNumber
              (br_if $done (i32.eqz (local.get $starts)))
              (local.set $number (i32.add (local.get $at) (i32.ctz (local.get $starts))))
              (local.set $starts (i32.and (local.get $starts) (i32.sub (local.get $starts) (i32.const 1))))
              (br_if $eachNumber (call $isPlain (local.get $number)))
              (if (i32.eq (local.get $numbers) (local.get $mostNumbers)) (then (return (i32.const -1))))
              (i32.store (i32.add (local.get $list) (i32.shl (local.get $numbers) (i32.const 2))) (local.get $number))
              (local.set $numbers (i32.add (local.get $numbers) (i32.const 1)))
              (br $eachNumber)))

          (if (local.get $end)
            (then
              (global.set $members (local.get $members))
              (global.set $numbers (local.get $numbers))
              (return (local.get $end))))))

      (local.set $at (i32.add (local.get $at) (i32.const 16)))
      (br_if $blocks (i32.lt_u (local.get $at) (local.get $limit))))
    (i32.const 0))

  ;; Writes \uXXXX at $out, and returns the position after it.
  (func $escape (param $out i32) (param $unit i32) (result i32)
    (i32.store16 (local.get $out) (i32.const 0x755c))
    (v128.store32_lane offset=2 0
      (local.get $out)
      (i8x16.swizzle
        (v128.const i8x16 48 49 50 51 52 53 54 55 56 57 97 98 99 100 101 102)
        (i32x4.splat
          (i32.and
            (i32.or
              (i32.or (i32.shr_u (local.get $unit) (i32.const 12)) (i32.and (local.get $unit) (i32.const 0xf00)))
              (i32.or
                (i32.shl (i32.and (local.get $unit) (i32.const 0xf0)) (i32.const 12))
                (i32.shl (local.get $unit) (i32.const 24))))
            (i32.const 0x0f0f0f0f)))))
    (i32.add (local.get $out) (i32.const 6)))

  ;; Copies valid UTF-8 JSON to $out as Latin-1 JSON of the same value, with an escape for each character beyond Latin-1.
  ;; It returns where the copy ends, or 0 when it gives up because escapes took it past $outLimit. It can write as far
  ;; beyond that as the text is long, and 32 bytes more.
  (func (export "narrow") (param $at i32) (param $end i32) (param $out i32) (param $outLimit i32) (result i32)
    (local $block v128) (local $high i32) (local $ascii i32) (local $lead i32) (local $length i32) (local $point i32)

    (block $copied
      (loop $blocks
        (br_if $copied (i32.ge_u (local.get $at) (local.get $end)))
        (local.set $block (v128.load (local.get $at)))
        (v128.store (local.get $out) (local.get $block))
        (local.set $high (i8x16.bitmask (local.get $block)))
        (if (i32.eqz (local.get $high))
          (then
            (local.set $at (i32.add (local.get $at) (i32.const 16)))
            (local.set $out (i32.add (local.get $out) (i32.const 16)))
            (br $blocks)))
        (local.set $ascii (i32.ctz (local.get $high)))
        (local.set $at (i32.add (local.get $at) (local.get $ascii)))
        (local.set $out (i32.add (local.get $out) (local.get $ascii)))
        (br_if $copied (i32.ge_u (local.get $at) (local.get $end)))

        ;; The first byte has a leading one for each byte of the character, and each later byte holds six bits.
        (local.set $lead (i32.load8_u (local.get $at)))
        (local.set $point (i32.and (i32.load8_u offset=1 (local.get $at)) (i32.const 0x3f)))
        (if (i32.lt_u (local.get $lead) (i32.const 0xc4))
          (then
            (i32.store8 (local.get $out) (i32.or (i32.shl (local.get $lead) (i32.const 6)) (local.get $point)))
            (local.set $at (i32.add (local.get $at) (i32.const 2)))
            (local.set $out (i32.add (local.get $out) (i32.const 1)))
            (br $blocks)))

        (if (i32.gt_u (local.get $out) (local.get $outLimit)) (then (return (i32.const 0))))
        ;; After a stray backslash, the backslash of an escape would turn broken JSON into sound JSON.
        (if (i32.eq (i32.load8_u (i32.sub (local.get $at) (i32.const 1))) (i32.const 0x5c)) (then (return (i32.const 0))))
        (local.set $length (i32.clz (i32.shl (i32.xor (local.get $lead) (i32.const 0xff)) (i32.const 24))))
        (local.set $point
          (i32.shr_u
            (i32.or
              (i32.or
                (i32.shl (i32.and (local.get $lead) (i32.shr_u (i32.const 0x7f) (local.get $length))) (i32.const 18))
                (i32.shl (local.get $point) (i32.const 12)))
              (i32.or
                (i32.shl (i32.and (i32.load8_u offset=2 (local.get $at)) (i32.const 0x3f)) (i32.const 6))
                (i32.and (i32.load8_u offset=3 (local.get $at)) (i32.const 0x3f))))
            ;; Read as if it had four bytes. This drops those that it does not have.
            (i32.mul (i32.sub (i32.const 4) (local.get $length)) (i32.const 6))))
        (local.set $at (i32.add (local.get $at) (local.get $length)))
        (if (i32.gt_u (local.get $point) (i32.const 0xffff))
          (then
            (local.set $out (call $escape (local.get $out) (i32.add (i32.const 0xd7c0) (i32.shr_u (local.get $point) (i32.const 10)))))
            (local.set $point (i32.or (i32.const 0xdc00) (i32.and (local.get $point) (i32.const 0x3ff))))))
        (local.set $out (call $escape (local.get $out) (local.get $point)))
        (br $blocks)))
    ;; The last block may have run past the end.
    (i32.sub (local.get $out) (i32.sub (local.get $at) (local.get $end)))))
