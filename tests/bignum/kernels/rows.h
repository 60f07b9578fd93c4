#pragma once

#include "kernels/tested.h"

#include <QtTest/qtest.h>

namespace coprime::test {

/// For initTestCase_data(): runs every test function of the class once on each kernel.
inline void addKernelRows()
{
    QTest::addColumn<QByteArray>("kernel");
    for (const bignum::Backend *backend : testedKernels()) {
        const QByteArray name(std::string(backend->kernel()).c_str());
        QTest::newRow(name) << name;
    }
}

inline const bignum::Backend &currentKernel()
{
    QFETCH_GLOBAL(QByteArray, kernel);
    return *testedKernel(kernel.constData());
}

} // namespace coprime::test
