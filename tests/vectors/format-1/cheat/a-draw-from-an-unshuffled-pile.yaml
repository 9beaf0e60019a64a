---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: ZT/xOqi85djvCq0KbtwFsRD1IJp8sOsWV+fT/tfz91k=
salt: yjPzqus62tYPjrRXR1UqWngyk7kWufJds00P3j80EzQ=
lock: HxpH6Mweb+I6dWOLcuylSBcEteMZ8yagf10rUA4hR7A=
ruleset: '{"cards":4}'
sig: Xbu4BTHoXtE0NXYQm8xYRZ0oYqH2LNZc+Jfl2/3FjxdAfnUhU7zXohSaZicaDVvql6zwJ73uu34InLvcWiLMAg==
---
entry: 2
seat: east
key: htkTLJE+L+zdeR4B+V8gFp5PlcECG8TwRhRkVwPvYNA=
salt: ZGa9Xp1uAoMJcmgxOVr8gNnzwVbYSlaOivEaZfHrq+Q=
lock: 3qr3px3ddvEdn1KF4Ph7WIpW3oHy7DrUD4xLwS8ru9s=
joins: wcC2wKubyNvVrUfx/ZPvcESfT/Kbcez+mrgwStn8UYU=
sig: jJN278qAXpr/zzagfyrUqEKPk1XCZ9rIofG3CFJ8ueV9fYyQrIfiY0C2q+gJI4i1fsvdyYSd9YtkCbaVx+I0Ag==
---
entry: 3
seat: north
do: pass
prev: c3AqDfz4cRd4djy9WyHNpaP9T31AQRaqgbX9lL6SNX4=
sig: J74ymeAxzvrOaomLOqKfm4ncbvzde+PIl9tsM3YQ9r2uCRgnIO086wlych1xoo1Af5HWS5Rqa4g6hRonz7bDBA==
---
entry: 4
seat: east
do: deal
prev: xiK6d98ZxNZLnmAwaINt70UFuulH5iqJFF1VOAPGiOY=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: kvOIRIZrpKt+i8SeAe8hO66H1Mezo/JUji++O6mVY8KrB/uhDH+t6yDXKuT61rc48MHp59sN2u1JHzg4cMjOCg==
