#include "ui/workspace.h"

#include "jobs/session.h"

#include <algorithm>

namespace coprime::ui {
namespace {

bool hasTrustFallen(const store::People &before, const store::People &now)
{
    std::map<pki::Fingerprint, store::Trust> trust;
    for (const store::Person &person : now)
        trust.emplace(person.fingerprint, person.standing.trust);
    return std::ranges::any_of(before, [&](const store::Person &person) {
        const auto found = trust.find(person.fingerprint);
        const store::Trust present = found == trust.end() ? store::Trust::Unconfirmed : found->second;
        return present > person.standing.trust && !isVouchedFor(present);
    });
}

} // namespace

Workspace::Workspace(const store::Home &home, QWidget *window)
    : m_session(std::make_unique<jobs::Session>(home)), m_window(window)
{
    m_lockTimer.start(std::chrono::seconds(2));
    connect(&m_lockTimer, &QTimer::timeout, this, &Workspace::watchLock);
}

Workspace::~Workspace()
{
    for (const QPointer<Job> &job : m_jobs)
        delete job;
    m_session.reset();
}

const store::Person *Workspace::personWith(const pki::Fingerprint &fingerprint) const
{
    const auto found = std::ranges::find(m_keys.people, fingerprint, &store::Person::fingerprint);
    return found == m_keys.people.end() ? nullptr : &*found;
}

void Workspace::reloadKeys()
{
    m_reload.set(run(m_window, jobs::listKeys, [this](Result<jobs::KeyList> keys) {
        m_keysError = keys ? std::nullopt : std::optional(keys.error());
        const jobs::KeyList before = std::exchange(m_keys, keys ? std::move(*keys) : jobs::KeyList());
        emit keysChanged();
        if (hasTrustFallen(before.people, m_keys.people))
            emit trustFell();
    }));
}

void Workspace::takeSettings(const store::Settings &settings)
{
    if (std::exchange(m_settings, settings).outputFolder != settings.outputFolder)
        emit outputFolderChanged(settings.outputFolder);
    setIdleLimit(std::chrono::minutes(settings.lockMinutes));
}

void Workspace::lock()
{
    m_session->keyring().lock();
    watchLock();
    emit lockedByUser();
}

void Workspace::setIdleLimit(std::chrono::milliseconds limit)
{
    m_idleLimit = limit;
    watchLock();
}

Job *Workspace::start(QWidget *owner, Job::Work work, std::function<void()> deliver)
{
    auto *job = new Job(*m_session, owner, std::move(work), std::move(deliver));
    std::erase(m_jobs, nullptr);
    m_jobs.emplace_back(job);
    connect(job, &Job::finished, this, &Workspace::watchLock);
    return job;
}

void Workspace::watchLock()
{
    jobs::Keyring &keyring = m_session->keyring();
    keyring.lockIfUnusedFor(m_idleLimit);
    const bool isUnlocked = keyring.isUnlocked();
    if (std::exchange(m_isUnlocked, isUnlocked) != isUnlocked)
        emit unlockedChanged(isUnlocked);
}

} // namespace coprime::ui
