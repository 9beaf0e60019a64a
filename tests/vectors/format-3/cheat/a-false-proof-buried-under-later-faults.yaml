---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: uqAxuuPzCyk0fC5oZFz3VUjBgCjMwmeVUZV5olMnQyw=
salt: IcHRgD1L9Bk7R3wbEBqTpA1XaC/hvL+HasQCyY56H00=
ruleset: '{"cards":4}'
sig: eYsowS7KP588vQySkEQPPVnpsmD70IcTaOfapvkSdWxCUmtDf2iNPkkH0w3s0DvYH6tdaFO+4mLA8HZc6Ut+AQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: UU5c8xuxwIc958QU01IdCQ+fiW8bfKkJ3xkjWDjXO5Q=
salt: 5ag93nsKEjukY4EjzV0crErsRtDMalB3E3MAWYnGEzc=
joins: 3dSawyc5Cz7ciYwT1x8D6WmXUCOZs9qr6f5DkapFA4M=
sig: 16jKtbmfUE2Sby7kWpYV/vebHsSZMn7VQ1wxJctVAhdrZyigtemOxeBfe1r88RleaEgaC38RHG/yr3AE9JycDg==
---
entry: 3
seat: north
do: bid
prev: 7j+22ZQ4sJYyohfRW2cviRjSAzLVA5pDpurXTZ0qCVs=
tokens: ir7mNHKG4XA3/UZ/XVyKwyEwCk6CynHpyfT9gwfuJEA=
sealed: 3lwdJtLLbZmRwzJEgU2zNwuUNbyKM7niF6JMXCpytBcsOv0FwKkYfJ5wWhkNeDOFVgN6s21cWxSOlSpyF6EZa9VHKH1gJpPZJQ==
proofs: AAABAAO4Oq0TCxJA21583xfIb4Yt54etaSD3FnX8jsfIBV4sC5iJ0B6jqF4WcbCEptlJL5emsqT/MIo7Pz3O9ImWe0ANP+S+htMitPk1YI/zAKPmH0ayVy+o5Z+3+ViOruchvA+pdmx19NxRfRHAu3LvAmLOc2iMXlwrcrG7ScF40rShCuLAYxyi+Av2Bn/oaN/P7oa3SdAHFce/502aI6I4Ha4CXivOh4K6LFREm5aR9+Zfaj9bSO4f8CnIqClGp2tbTQ+Pgq1paUx5LaADuVEJfuN1vE2u3WQAV0fmQYW+YATCDQzkjKjCx0TwwolRRAOMvaCszLGvOkb9T1tRb5QimEc=
lock: /4qvGWdX48DMI90EX8VtuIpZKqMzv8roRM3s/nScY+M=
sig: eIaxZYifnT5d4YZ2cGexsrrPYoJ4QiWCSBPN5UHOdWstZ00TZ57q0+fu5W0jphm1T+i5mPret80lIIu3E8pUCA==
---
entry: 4
seat: north
do: bid
prev: zGjthuFgCyxVX0ZZ9LaB1RNSe1ZV1ck2IM0iL6AISsc=
tokens: NhofZyHEfoWOQmhQqMiRFfo5s1H8KKz0uZI08tmvRQw=
sealed: 9nghXjkvpSrJEGpl36G/9iogXtp1wZaEo3vJLgXxmzL4KwoC6Ee0WWUmYwcwp77PgZJYtYUrV3eRCayHi5sc3sytPHenCCDCaQ==
proofs: AAABAAo4fJ1k4xPEEKPr/uccmUs8lThG7xg4qK0NEkZYokS8BNB/WwqZW5m4L2UEhSolV5uEIqwHIuksGtlhh36MRvMG280uqJei3P9LN19ACsPtg8jlXBNuVRLLzm9/666tiA2MOe92y7LDDeTlAbAdWTkCVKHZsix/rovELWLIIGISCmhy+qTzSJrx017FRCyROcibTTGLQ/EwM7bfiCC4FGoCBwFeMrXuqe1N8/qETFpWfVGO69gyCW/5r5pU3cWuOAn2mHqeIC8c8XrgSdrgheBjiwZeh8Ulr+rzXIj7E4hCA3GQOkZYfQ1u0xNyGoVAec78xTgo7KqhjDXnybK8oGs=
sig: r2m3ND/NkIDO8ff9NJAnX7fL9C02BlsEcbUpwVmeiYaZNl0LorA7soiMq2gXPjiNj9HxZ6oAhX1VvmELf8s5BQ==
---
entry: 5
seat: north
do: conquer
prev: OUqNNkLOSr4CCacfF/FOydxe9ezhgcUWivZtaPQ/6A4=
sig: QABfPLFKn6JLqaiTwRmhbw9c5i0WWJImfEo7AkkCRGrMn/GezrRTz7IZ5zg4zs7YzUKtOT2baw/zmZX3LJ7lBA==
