---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: 5nYskS88xtXp/XDFOfdL1qv0/J16kz6otyj1PeT0+RE=
salt: +aEmsv8liPKoTKGnhE0d7/wWW2p+eCXc2XC6b8GxzGc=
lock: R8sYBOCb1nJGalXpPhIeSLwyY/hkXca8WCPp46YD7Qw=
ruleset: '{"cards":4}'
sig: 3KX9e8Xa1kbnt5rkUe0dyMcbThKpJ6yUtdBnz4HhNT95+f5qaD3qqY5xSd006yREw6oEhS9b4caR5HckGDMeDw==
---
entry: 2
seat: east
key: eBpI3vYzvaeyBSV0TnCFhuoSWmgnaHGX3GBUMQkytVI=
salt: 3x2NPg2N7xJhlIU0gpsHqNQBiLGuXGqD4tUwoqwH6A4=
lock: T17AU2jdSIEItbUeUwCE52c4hafGzlaJMXtC6U1A1Zc=
joins: st5/VNFWr1y7OEY4gbA+NxeCRszht4pglCilOlrJR10=
sig: 5PHkbmc/O34ALrnTJgNeYUrW2xEO/DjvXa8EQMKuC+gvylVfLt1VADrUj/6k75SfX5CNXkdzIi55T4CBijLcBQ==
---
entry: 3
seat: north
do: shuffle
prev: bZqFbuaP4vcnUHfx2+6nn2wrkNPn1X09NfDzUXTaCio=
tokens: JsQPzMkjsZ8dAqjvpIKV22Cax1yVK/nbolRgZnD/LjckdIE0/RGmoDaUOjtJqN8cmzWqoTTFhMmnL5/Pq0uPa1JlS1ivvxYqfAI8/Z3JW3X8aItNsUmhG+u4tRLenT40JnOr/3zTOPlxnaYJxYfmjiOa2pHKRhgMMEj6oJhvQXU=
sealed: kGZuWGpYgqPRy6xGEHwH2Qb0lMuBEBXBGtwJTmjwPmY+Wpm25v3YpyA7zetFSGLau8Isb97lSmZ4lcP2u0aDbe0zTm9qy+WR9ITyBQ==
proofs: AAABAA6NU8Hr5XNhIAeZIAKywrLeQZiCnWCjFdVq8NKFB9bYBskasHZVq/dHS6BxFfWn/RKU9IzDr3T0E5R+1nCeGo4PE1DPc0ioWwQPcVETW2C2UkW1P7SdjzfaT3FWGWnkLg1mvVUuB/ERoBATxG+Uv7AFSsBkA7LgNXml3RuTjSs6Ab4zvN+ytQgxgPEsBGIzcQuA6HQM4BU9e2OUafuIShcBwxuTca4ROZLOba+Q7F/3OBgcz/0aqPv4l6pFMVPPkgtWpLAV1SoEvyNy4HAnJpVijcCZCq7hv74m5lKhj5xdDfQT52xUihn5gZrpILQMi+Oty408+dJ1ik0BP5E3vW8=
sig: YW0DLF4d8idrOZZTEsZWksn9nfDNvARMNmzBVAbFDsZjZ7+AZDpDfGAn+moECZj3W95IkCiROrWWNDrXSPNDCg==
---
entry: 4
seat: north
do: bid
prev: zIXNW2QpFdXKkUsr1RIkOj70r0zZePchsN5dduA3tXI=
tokens: TM6KlKJ3hd1TtJKA36XWAPTm0cKJU/K2XsL+5uZS0n4=
sealed: U+qqCmWMetxBjZaWKN9VIycAxwSGF0n9uLQj2elpAXbv33K/uWLbVmJDBooXVUm2Th5AP7Qx+q38SOr/m59jjqqOwkhB5mZQxg==
proofs: AAAAwAixLaFPNIq+rp12U74+P8M9Vi+6b7RDPUKO2k6g7aUUDZdXJfJtPckG4jXQozHdvnka9bw1eJF7mvgbJG/ImXQGa35HAmN8/b0gwpBjNGhO02/4DZm1ICvZ5RAJHDtKVAl2Kyj+d5pR0lit/qRYJWu3+QmUD149SRxZ+7GEXWUmDusy5+aURarKTfkfsPf3s8F08nzpyhC5hLm64E1Eg+4KmKav9CiLpMQiANx/7gQNJ2OKXSX3sUR0J8/EshSdZg==
sig: 1QW/ChnrRVcG43hGoFClOKCGDw7iLw7df34YCVmbKB0PPGc6g7D/ANSJDGWsviciJMj4xeX17fSvEwsyIsnRCg==
