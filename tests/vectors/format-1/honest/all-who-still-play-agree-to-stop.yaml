---
entry: 1
format: 1
title: four
rules: 1
scenario: evening
seats: north east south west
seat: north
key: Pnv5vyRy4toPkLYdcGWAwTvzHyNIcCbkbc6UxamB93w=
salt: hQ4inv9OLMCqcKD3HBLjO/II45qDauHfCzNKUHO+vxk=
lock: Yk0qY93tRku89cuOOrpNt+6PbxFyozrEsgHTIYRXoaA=
ruleset: '{"cards":4}'
sig: H/kCk0x0/TcE+AIMObjGZcxX5cbEfrstJmCqALElun5BXW2bD8DiU+cRMUHOwnqODpYfPFRaUAGNCiTgvDd2BA==
---
entry: 2
seat: east
key: mNOTVHV7cBcJg0EChhnSIqsqlu7qMEQ6Nfb/T/ZJ69Q=
salt: 2g1Aava3pIW0JCu5vArU4L1YSW1ztfGSlkSXkyEYHKY=
lock: jU+egKjjIZkQOhfNdE+mWgG8TlWewExihZVnWo8VpT0=
joins: jaRG4ATfEoTMwTol+pAfXOheSHFdXefW5xir9poB2Gs=
sig: KBC04Lwl4+lC1y1MKk0SfVzBZ0585zY6+rcqg5APu3/3c9BoaqX3iMz4bSU99Dm8Cqy1YAiaQjQSa8HQXW7HAg==
---
entry: 3
seat: south
key: nWgmr7sPiSrfT96zwaZfK6c/t13u0dxoDfKvtrg3PAg=
salt: tC41QGjiURe5Jg0iQf119ciuDITX8M9wNl0P7UMoJsQ=
lock: l2UfiKIYeteyEswtzPE5vRCA5oLgNruRGcKrVoUWMFs=
joins: jaRG4ATfEoTMwTol+pAfXOheSHFdXefW5xir9poB2Gs=
sig: e9gfLuxdMSSWkIFsZVUXaXgeYCBWAsNH+lx+LT12z4UlUc6TlbnFRdUG/81AYIE4/CaEf//9X0Ewhf3VwVa1BA==
---
entry: 4
seat: west
key: SSzBHzcIBkiLXHsJw3gJm7By3OKHy9JVhbujZpyFVjo=
salt: falAoWEYZWzpKTpE+rzeZqstxGIQomUJnjaLr34bq5k=
lock: 9ZCL5XQAJks0WkAfajjZSiFJ9klu/IbyOCX3T7Zbbto=
joins: jaRG4ATfEoTMwTol+pAfXOheSHFdXefW5xir9poB2Gs=
sig: fs3zDnZp6UizT4pRQM4fcR0+tAUIzujaK5d6cGTEGrdzej+nzAh8priqloTCiVQn0UR80d2EzpsWUyFRU/AtAQ==
---
entry: 5
seat: north
do: pass
prev: xhESOJ0vgXHm7UDDnFoyN+4m2rLgd9w50JJW1NHIYAA=
sig: bvt8P95i90UlkbeScMLRmLgiKl3B/FWX9hh8eIkPhl8YpFm/cG7cU+wPIvSv5VW8A6IG0yUwRn2GUMbXnGLiAw==
---
closing: stop
seat: north
game: jaRG4ATfEoTMwTol+pAfXOheSHFdXefW5xir9poB2Gs=
after: 4
sig: RSB1Bg0t2LeelVNHIrEthLn9RrNSXJgwgrsSBuH5fCdc9ID+z5ISKny57khKDjLV8ULmsAhIBlEzEDizJzRoAg==
---
closing: stop
seat: east
game: jaRG4ATfEoTMwTol+pAfXOheSHFdXefW5xir9poB2Gs=
after: 4
sig: GQQ4w4XzLnE6UvaslV3AugExo8fys7ZlJOm1UHcoYKko5qfXuOBF+5xH9gpfW9aPWLry+1ahFN+pIARLH4LwBA==
---
closing: stop
seat: south
game: jaRG4ATfEoTMwTol+pAfXOheSHFdXefW5xir9poB2Gs=
after: 4
sig: ad64KebCB+MC57SzCnvBUJisq/MZK+zJUWusdUFdEWVrWQr3EAAy7IC+UorHJrwRHW99L2z8+mYGkGM4tcobCg==
---
closing: resign
seat: west
game: jaRG4ATfEoTMwTol+pAfXOheSHFdXefW5xir9poB2Gs=
after: 5
sig: /eKoBSxB1EFLu8Xnc8ocsirqxvP3GbQ6SvJnFUI78DexISs80nN8yBLAVvHPUlRUDf9PcIhcqUAA2ANvfq8ECQ==
