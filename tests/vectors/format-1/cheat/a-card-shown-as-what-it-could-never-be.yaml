---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: XlYPpqXhBQ+Dn+Dq6zLZAFeB/5QHv7Y9jDbPHXFKo6k=
salt: eLzd0mtC3WITY0bZn7xcXDzrN/p7j/emQjbi7s4trpw=
lock: bGJqaho7pA/7L30MdVF9E7c+6sdglcdZ9lj7bZPOhl4=
ruleset: '{"cards":4}'
sig: YaVqC6l8Ju/xl7oGX+nfqGXUeYgv+qnTmmJDlhFhFC5dNALRr7eRrQPiW2gKxbMmLE4v4B6pNvRw4GBtdcuBDQ==
---
entry: 2
seat: east
key: SDZKpTetUzo0jFFxcEEdHYN8QWP4+tzxsl9ciFBJWJg=
salt: wJCSrDP8qQWYl6aUvJtt4iCTH4S+lqdfOe2zpRv1El8=
lock: svgy1d5cNSzuNNecYLMhlLY/FZEMAZWs81hObEh15xw=
joins: 82ksr4te6vZHXL6xnxqdxf+aUhsl04nNddPKASoestE=
sig: xtvkIbueSZcqrdJpSCYla8+6UoYhF++rz3/WVvGOXDxRCJJgXRH6dchlVke2xM6Aq6Iepod2dLEXjNDJhtN/DQ==
---
entry: 3
seat: north
do: shuffle
prev: dUV7BvQ6/uMnJHPctCRd8S6+FMlJ25+iC2BSE6m8HfQ=
tokens: fGfgcmGCcSVAwDU6M7jUP0hCHYb7XRh+2SYEVn4ouDdGBFS2kRXFjfJrKWWAzx0cjODivGOdhNVNFROYKhQPf1BzFLC+VW8G7RxXcS8+dKiwzT7EVtv/ZwzDlSNZpvYECj8OVRMcTL/eGze0C/dQBgRxnwpOimkHFCscjWcFajo=
sealed: OVNaVXXX6to1ED3Eprc4DTEQgQ7yMlGTXyX5aQxCDOpO+cFcZPXQpIvEc3aVY2/TGqLwLwH7p7Nt1rdTRfMNA9N5jrmZGxoX6wHJlA==
proofs: AAABAACxNJ37PuOWyiA3+r0x1uISXLYfFD14GAvfZdfoSt0YA/YfAnY6sIk7jKlz0n4R2r9Iykg1+ZpVRCFeNhA2WD4A5XZ5JMY0FvECpckYGB7wZTTbnHbLjuYe+Z1VqVEKpwTaf3Sm3pqKzJGpkX3KAfrqQjGpGzbgpXe9R11tQXjsAsNHwSGzdEj4rZfQBeyRgOUrbiUjniVaS7Yisv0fBOcPYE/5hCAhXmPqipV/Z4lwBxcNAcb9iwtLPUcsjGGFugfPfxJneb1TU6k+RTVHkGda4AOT/16+MOZHWVlYTBMZDBi0b1hAlEjUDVpXlWcNBKv8YTVVtdHPISWT/Ti7u/Y=
sig: syti86hawyokA0VfyK5Q5JnoSAhqmABVbc4OoGtAVOzFt014Lo5b/jHXOUOW/B6fYXbNiR0ruAh9SbozanBnCg==
---
entry: 4
seat: north
do: top 9
prev: a0Of6wg+wDm5vFrG46LK+3So4RBHg7v2Ktg7mhMJUsQ=
sig: kANydU5x4YlC6K1P8xTFnSLWmppdIOuoN8EZbcZiAFNOHTSghU7yeTvhCtc48VRzqcdcPe/jidz/JBAaNv8KAQ==
