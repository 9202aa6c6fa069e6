import manifest from '../../Cargo.toml?raw';
import logo from '../../images/logo.svg';
import licence from '../../LICENSE?raw';
import { t } from '../text';
import { Dialog } from '../widgets/Dialog';

const version = manifest.match(/^version = "(.+)"/m)?.[1] ?? '';
const NAMES = {
  licence: 'MIT',
  fonts: 'Nunito, Orbitron',
  fontLicence: 'SIL Open Font License',
  libraries: 'Tauri, Preact, SQLite, i18next, uPlot',
  file: 'third-party-licences.txt',
};

export function AboutDialog() {
  return (
    <Dialog title={t('about.title')}>
      <div id="about">
        <div class="emblem on-sea">
          <img src={logo} alt="" />
          <p>
            <strong>Clearwater</strong> {t('about.version', { version })}
          </p>
        </div>
        <p>{t('about.privacy')}</p>
        <h3>{t('about.licences')}</h3>
        <p>{t('about.own', NAMES)}</p>
        <p>{t('about.others', NAMES)}</p>
        <details>
          <summary>{t('about.readLicence', NAMES)}</summary>
          {licence.split(/\r?\n\r?\n/).map((paragraph) => (
            <p key={paragraph} lang="en">
              <small>{paragraph}</small>
            </p>
          ))}
        </details>
      </div>
    </Dialog>
  );
}
