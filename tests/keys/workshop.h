#pragma once

#include "rsa/private_key.h"
#include "support/office.h"

namespace coprime::test {

/// An Office whose scripts can also start from empty homes. In them:
///
///   as NAME ...      the console, with the home homes/NAME
///   newkey NAME ...  its keygen, for NAME <NAME@example.org>
///   listed NAME      "KIND TRUST FINGERPRINT NAME" for each key there
///   current NAME     the fingerprint of its current key
///   opens NAME FILE  whether it decrypts FILE to the file `letter`
///   state NAME       a checksum of everything in the home
///   fails COMMAND    whether the command exits with 1
///
/// The files `old`, `new` and `pw` hold three secrets, and $WHO gives a name and an address.
class Workshop : public Office {
public:
    Workshop();
    Finished run(const QString &script, const QByteArray &input = {}) const;
};

using rsa::Natural;

/// A key from any two factors, as an unprotected PKCS #1 file.
rsa::PrivateNumbers numbersFrom(const Natural &p, const Natural &q, const Natural &e = Natural(65537));
QByteArray privatePem(const rsa::PrivateNumbers &numbers);
QByteArray publicPem(const Natural &n, const Natural &e = Natural(65537));

/// Of exactly so many bits, with the two highest set. The same for the same seed.
Natural seededNumber(std::size_t bits, unsigned seed);
/// The first prime of the form start + k * step, that is 2 modulo 3 if the step allows it.
Natural primeFrom(Natural start, const Natural &step = Natural(2));
Natural seededPrime(std::size_t bits, unsigned seed);

/// Writes the two key files of the 2003 RSA tool into a folder, and returns the text as that tool encrypts
/// it.
QByteArray make2003Home(const Path &folder, const Natural &p, const Natural &q, const QByteArray &text);

} // namespace coprime::test
