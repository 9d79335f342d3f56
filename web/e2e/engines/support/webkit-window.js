// The browser that WebKitWebDriver starts: a bare window around WebKitGTK. WebKit's own MiniBrowser will not do, since
// under automation it keeps no storage, and its toolbar is wider than a small phone.
//
// Usage: gjs -m webkit-window.js PROFILE light|dark

/* global ARGV */

import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";

const [profile, colorScheme] = ARGV;

Gtk.init(null);
Object.assign(Gtk.Settings.get_default(), { gtk_application_prefer_dark_theme: colorScheme === "dark", gtk_enable_animations: false });

const storage = new WebKit.WebsiteDataManager({ base_data_directory: profile, base_cache_directory: `${profile}/cache` });
storage.get_cookie_manager().set_persistent_storage(`${profile}/cookies.sqlite`, WebKit.CookiePersistentStorage.SQLITE);
storage.set_network_proxy_settings(WebKit.NetworkProxyMode.NO_PROXY, null);
// Safari's tracking prevention.
storage.set_itp_enabled(true);

const context = WebKit.WebContext.new_with_website_data_manager(storage);

function openWindow(properties) {
  const view = new WebKit.WebView({ is_controlled_by_automation: true, ...properties });
  const window = new Gtk.Window({ child: view });
  view.connect("create", () => openWindow({ related_view: view }));
  view.connect("close", () => window.destroy());
  window.show_all();
  view.grab_focus();
  return view;
}

context.set_automation_allowed(true);
context.connect("automation-started", (_, session) => {
  const application = new WebKit.ApplicationInfo();
  application.set_name("webkit-window");
  session.set_application_info(application);
  session.connect("create-web-view", () => openWindow({ web_context: context }));
  session.connect("will-close", () => Gtk.main_quit());
});
Gtk.main();
